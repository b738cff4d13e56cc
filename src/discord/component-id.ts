/** An id holds an action's name and its arguments, which are never an answer. */
export function makeComponentId(action: string, ...args: (string | number)[]): string {
  return [action, ...args].join(":");
}

export function parseComponentId(id: string): { action: string; args: string[] } {
  const [action = "", ...args] = id.split(":");
  return { action, args };
}
