/** Text from a file or a model, without the control codes that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "");
}

export function print(text: string): void {
  console.log(printable(text));
}
