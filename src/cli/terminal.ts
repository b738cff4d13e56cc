/** Text from a file or a model, without the control codes that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "");
}

/** Progress and remarks, which stay out of standard output. */
export function remark(text: string): void {
  console.error(printable(text));
}

export function print(text: string): void {
  console.log(printable(text));
}
