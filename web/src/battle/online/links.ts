// Secrets travel after the #, which a browser sends to no server and so to no log.
import { amendAddress } from '../../address';

type Secret = 'seat' | 'invite';

export function pathTo(battle: string, kind?: Secret, secret?: string): string {
  return `/battle/${battle}${kind ? `#${kind}=${secret}` : ''}`;
}

/** A battle's address without the full stop, bracket or quote that a messenger left on it. */
export function withoutPunctuation(address: string): string {
  return address.startsWith('/battle/')
    ? address.replace(/(?:%[\da-f]{2}|[^\da-z=])+$/i, '')
    : address;
}

export function secretInAddress(kind: Secret): string | null {
  const given = location.hash.slice(1);
  // A link may be cut before its secret begins.
  if (given && `${kind}=`.startsWith(given)) return '';
  return new URLSearchParams(given).get(kind);
}

/** Where a browser stores nothing, the address is all that a reload keeps. */
export function putSeatInAddress(seat: string): void {
  amendAddress({ hash: `#seat=${seat}` });
}

/** So that a copied address or a screenshot gives away no more than the right to watch. */
export function cleanAddress(): void {
  amendAddress({ hash: '' });
}
