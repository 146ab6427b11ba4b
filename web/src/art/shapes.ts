/** Path data. Many shapes of one colour join into one path, which keeps the page small. */

/** The distance between studs, in inches. */
export const STUD = 1 / 3;

function short(value: number): number {
  return Number(value.toFixed(3));
}

export function disc(x: number, y: number, radius: number): string {
  const r = short(radius);
  return `M${short(x - r)} ${short(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

export function box(x: number, y: number, width: number, depth: number): string {
  return `M${short(x)} ${short(y)}h${short(width)}v${short(depth)}h${short(-width)}z`;
}

/** `count` points evenly spaced on a circle, the first `phase` turns clockwise from straight up. */
export function ring(count: number, radius: number, phase = 0): [number, number][] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (index / count + phase) * 2 * Math.PI;
    return [short(radius * Math.sin(angle)), short(-radius * Math.cos(angle))];
  });
}

/** A ring of discs around a point: petals, leaves, rivets. */
export function rosette(x: number, y: number, count: number, reach: number, size: number): string {
  return ring(count, reach)
    .map(([dx, dy]) => disc(x + dx, y + dy, size))
    .join('');
}

export function star(points: number, outer: number, inner: number): string {
  const notches = ring(points, inner, 0.5 / points);
  const edges = ring(points, outer).map((tip, index) => `${tip}L${notches[index]}`);
  return `M${edges.join('L')}z`;
}
