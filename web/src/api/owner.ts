// The secret that makes this browser the server's owner. It comes in the address that the game opens.
import { amendAddress } from '../address';
import { recall, remember } from '../storage/memory';

/** For a browser that stores nothing. */
let proven: string | null = null;

export function ownerHeader(secret = proven ?? recall('owner')): Record<string, string> {
  return secret === null ? {} : { 'x-owner-secret': secret };
}

export function hasOwnerSecret(): boolean {
  return Object.keys(ownerHeader()).length > 0;
}

/** Takes the secret out of the address, and keeps it if it works: a bad link displaces nothing. */
export async function adoptOwnerSecret(
  works: (secret: string) => Promise<boolean>,
): Promise<boolean> {
  const secret = /^#owner=([\da-f]*)/i.exec(location.hash)?.[1];
  if (secret === undefined) return false;
  amendAddress({ hash: '' });
  if (!(await works(secret))) return false;
  return remember('owner', (proven = secret));
}
