import { expect, test } from 'vitest';
import { dragged, whole, type Touch } from './framing';

const photo = { width: 400, height: 200 };
const apart = (half: number): Touch[] => [-half, half].map((x) => [x, 0]);

test('the photo follows a finger as far as its edge', () => {
  expect(dragged(whole(photo), [[0, 0]], [[0.25, 0.25]], photo)).toEqual({
    x: 150,
    y: 100,
    side: 200,
  });
  expect(dragged(whole(photo), [[0, 0]], [[-9, 0]], photo).x).toBe(300);
});

test('two fingers zoom in, and no further out than the photo', () => {
  expect(dragged(whole(photo), apart(0.1), apart(0.2), photo)).toEqual({
    x: 200,
    y: 100,
    side: 100,
  });
  expect(dragged(whole(photo), apart(0.2), apart(0.1), photo)).toEqual(whole(photo));
});
