import { keepSeat, seatIn, seatsUnsaved } from '../../api/seats';
import { recall, remember } from '../../storage/memory';
import { cleanAddress, putSeatInAddress, secretInAddress } from './links';

/** What this browser has to show at a battle: a seat, an invitation, or nothing. */
export class Ticket {
  readonly #battle: string;
  /** An invitation that has not been used or given up. */
  invite = $state<string | null>(null);
  /** The army that the guest last asked to sit down with. */
  army: string | null = null;
  /** The seat that this tab sits in. Another tab may hold the other side's. */
  seat: string | null;
  /** Whether he only watches because the secret of his link is not this battle's. */
  badLink = $state(false);
  /** A link's seat is kept only once it has worked, so that a bad link displaces nothing. */
  #unproven: boolean;

  constructor(battle: string) {
    const [seat, invite] = [secretInAddress('seat'), secretInAddress('invite')];
    this.#battle = battle;
    this.seat = seat ?? seatIn(battle);
    this.#unproven = seat !== null;
    if (invite) remember(`invite:${battle}`, invite);
    // It stays in the address until it is used, so that it can be carried to another browser.
    this.invite = invite || recall(`invite:${battle}`) || null;
    this.badLink = invite === '';
  }

  /** Takes note of a welcome. Returns whether there is another seat to try. */
  checked(seated: boolean): boolean {
    if (seated) this.dropInvite();
    this.badLink = !seated && (this.badLink || this.#unproven);
    if (seated && this.seat && seatsUnsaved()) putSeatInAddress(this.seat);
    if (!this.#unproven || this.seat === null) return false;
    this.#unproven = false;
    if (!seated || keepSeat(this.#battle, this.seat)) cleanAddress();
    if (!seated) this.seat = seatIn(this.#battle);
    return !seated && this.seat !== null;
  }

  dropInvite(): void {
    if (this.invite) remember(`invite:${this.#battle}`, '');
    if (secretInAddress('invite') !== null) cleanAddress();
    this.invite = null;
  }
}
