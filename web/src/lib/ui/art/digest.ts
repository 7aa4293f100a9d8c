/** Stands for a sealed picture's name, which must not be readable in the client. */
export const digest = (name: string): number =>
  [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
