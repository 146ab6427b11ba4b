// Taking a figure off his tray and putting him back.
import { BASE_RADIUS, PLACES, TRAY_HALF } from '../api/stands';
import type { Place } from '../api/types';
import { offset } from '../table/geometry';
import { roomNear } from './adding';
import { poseOfMember } from './drawing';
import { membersOf, tidy, type TableDoc } from './things';

/** He steps just clear of the tray, on his own side of it. */
export function takeOff(doc: TableDoc, id: number): void {
  const member = membersOf(doc)[id];
  if (!member?.figure.place) return;
  const pose = poseOfMember(member);
  const aside = offset(pose, [
    Math.sign(PLACES[member.figure.place][0]) * (TRAY_HALF + BASE_RADIUS),
    0,
  ]);
  Object.assign(member.figure, tidy({ ...pose, at: roomNear(doc, aside, BASE_RADIUS) }));
  delete member.figure.place;
}

/** Whoever has the place gets his. An empty tray is set down under him. */
export function putOn(doc: TableDoc, id: number, place: Place): void {
  const member = membersOf(doc)[id];
  if (!member) return;
  const [{ figure, unit }, pose] = [member, poseOfMember(member)];
  const holder = unit.figures.find((it) => it !== figure && it.place === place);
  if (!unit.tray || !unit.figures.some((it) => it.place)) {
    for (const other of unit.figures) if (other.at) other.facing ??= unit.tray?.facing ?? 0;
    unit.tray = tidy({ ...pose, at: offset(pose, [-PLACES[place][0], -PLACES[place][1]]) });
  }
  if (holder) {
    delete holder.place;
    Object.assign(holder, figure.at ? tidy(pose) : { place: figure.place });
  }
  figure.place = place;
  delete figure.at;
  delete figure.facing;
  delete figure.abandoned;
}

export function setAbandoned(doc: TableDoc, id: number, abandoned: boolean): void {
  if (abandoned) takeOff(doc, id);
  Object.assign(membersOf(doc)[id]?.figure ?? {}, { abandoned: abandoned || undefined });
}
