<svelte:options namespace="svg" />

<script lang="ts">
  import { box, disc, STUD } from '../shapes';

  const CENTRES: number[] = [0.5, 1.5, 2.5].map((index) => index * STUD);

  /** The nine studs of a square inch, each drawn by `shape`. */
  function studs(shape: (x: number, y: number) => string): string {
    return CENTRES.flatMap((x) => CENTRES.map((y) => shape(x, y))).join('');
  }

  /** Plates 4 by 2 studs in running bond on a tile 4 by 2 inches; a digit is a plate's tone. */
  function bond(tone: string): string {
    return ['0120', '2012', '1001']
      .flatMap((course, row) =>
        [...course].map((digit, column) =>
          digit === tone ? box((column * 4 - row) * STUD, row * 2 * STUD, 4 * STUD, 2 * STUD) : '',
        ),
      )
      .join('');
  }
</script>

<!-- Only light and shade, so that the same studs serve every colour of plate. -->
<pattern id="art-studs" width="1" height="1" patternUnits="userSpaceOnUse">
  <path
    d={studs((x, y) => `M${x + 0.06} ${y - 0.08}a.105 .105 0 1 1 -.14 .14a.1 .1 0 0 0 .14 -.14z`)}
    fill="#001408"
    opacity="0.24"
  />
  <path d={studs((x, y) => disc(x, y, 0.1))} fill="#fff" opacity="0.07" />
  <path
    d={studs((x, y) => `M${x - 0.085} ${y + 0.03}a.09 .09 0 0 1 .115 -.115`)}
    fill="none"
    stroke="#fff"
    stroke-width="0.022"
    stroke-linecap="round"
    opacity="0.26"
  />
</pattern>

<pattern id="art-bond" width="4" height="2" patternUnits="userSpaceOnUse">
  <path d={bond('1')} fill="#fff" opacity="0.13" />
  <path d={bond('2')} fill="#3a2508" opacity="0.08" />
  <path
    d={bond('0') + bond('1') + bond('2')}
    fill="none"
    stroke="#1c1408"
    stroke-width="0.022"
    opacity="0.2"
  />
</pattern>
