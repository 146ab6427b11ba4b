import { CanvasTexture, Group, Sprite, SpriteMaterial, SRGBColorSpace } from 'three';
import type { Side } from '../../api/types';
import type { Point } from '../geometry';
import { PLASTIC } from './models/colours';

const PIXELS = 128;

export interface Portrait {
  picture: string;
  side: Side;
  at: Point;
  height: number;
}

/** Photos on banners, which always face the viewer. */
export class Portraits extends Group {
  readonly #materials = new Map<string, SpriteMaterial>();
  readonly #onload: () => void;

  constructor(onload: () => void) {
    super();
    this.#onload = onload;
  }

  show(portraits: Portrait[]): void {
    while (this.children.length < portraits.length)
      this.add(Object.assign(new Sprite(), { renderOrder: 6 }));
    this.children.forEach((sprite, index) => {
      const portrait = portraits[index];
      sprite.visible = !!portrait;
      if (!portrait || !(sprite instanceof Sprite)) return;
      sprite.material = this.#materialOf(portrait);
      sprite.position.set(...portrait.at, portrait.height);
      sprite.scale.set(0.72, 0.9, 1);
    });
  }

  #materialOf({ picture, side }: Portrait): SpriteMaterial {
    const known = this.#materials.get(side + picture);
    if (known) return known;
    const canvas = Object.assign(document.createElement('canvas'), {
      width: PIXELS,
      height: 1.25 * PIXELS,
    });
    const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
    const image = Object.assign(new Image(), { src: picture });
    image.onload = () => {
      const pen = canvas.getContext('2d');
      if (!pen) return;
      const square = Math.min(image.width, image.height);
      pen.fillStyle = PLASTIC[side];
      pen.fill(
        new Path2D(
          `M0 0H${PIXELS}V${canvas.height}L${PIXELS / 2} ${PIXELS + 8}L0 ${canvas.height}z`,
        ),
      );
      pen.drawImage(
        image,
        (image.width - square) / 2,
        (image.height - square) / 2,
        square,
        square,
        9,
        9,
        PIXELS - 18,
        PIXELS - 18,
      );
      map.needsUpdate = true;
      this.#onload();
    };
    const material = new SpriteMaterial({ map, alphaTest: 0.5 });
    this.#materials.set(side + picture, material);
    return material;
  }
}
