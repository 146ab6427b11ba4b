export function spread(values: number[]): Record<'count' | 'p50' | 'p95' | 'most', number> {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number): number => +sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  return { count: sorted.length, p50: at(0.5), p95: at(0.95), most: at(1) };
}

export function report(figures: object): void {
  console.log(JSON.stringify(figures));
}
