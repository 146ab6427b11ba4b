// The scenarios that the game deals from a number.

export const MOST_DEAL = 2 ** 32 - 1;

export const idOfDeal = (number: number): string => `surprise-${number}`;

/** The number in a dealt scenario's id. */
export function dealOf(id: string): number | undefined {
  const number = Number(/^surprise-(\d+)$/.exec(id)?.[1]);
  return number <= MOST_DEAL ? number : undefined;
}

/** Its number is short enough to tell a friend. */
export function anyDeal(): string {
  return idOfDeal(1 + Math.floor(Math.random() * 99_999));
}
