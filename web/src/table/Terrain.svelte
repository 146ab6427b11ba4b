<svelte:options namespace="svg" />

<!-- @component The table and everything on it that keeps its place. -->
<script lang="ts">
  import type { Field, GateView, Slab, TerrainLook } from '../api/types';
  import Area from '../art/Area.svelte';
  import Baseplate from '../art/Baseplate.svelte';
  import Road from '../art/Road.svelte';
  import RoadEdge from '../art/RoadEdge.svelte';
  import Wall from '../art/Wall.svelte';
  import { placed } from './geometry';

  interface Props {
    field: Field;
    /** How each kind of area is drawn. By default, the built-in kinds. */
    looks?: Record<string, TerrainLook>;
    /** The areas that can be opened or broken. One that is left out is shut and whole. */
    gates?: GateView[];
  }

  let { field, looks = { wood: 'wood' }, gates = [] }: Props = $props();

  const id = $props.id();
  const plate = $derived({ y: -field.depth, width: field.width, height: field.depth });

  /** The same rectangle turned as little as possible, so that shadows all fall one way. */
  function upright(slab: Slab): Slab {
    const quarters = Math.round(slab.facing / 90);
    const [width, depth] = quarters % 2 ? [slab.depth, slab.width] : [slab.width, slab.depth];
    return { at: slab.at, facing: slab.facing - 90 * quarters, width, depth };
  }

  const lookOf = (kind: string): TerrainLook =>
    (Object.hasOwn(looks, kind) && looks[kind]) || 'rough';

  const areas = $derived(
    field.areas.map((it) => ({
      ...it,
      ...upright({
        ...it,
        facing: it.radius === null ? it.facing : 0,
        width: it.width ?? 0,
        depth: it.depth ?? 0,
      }),
    })),
  );
  const roads = $derived(field.roads.map(upright));
</script>

<rect {...plate} rx="0.2" fill="none" stroke="#2a1a0e" stroke-width="0.8" />
<rect {...plate} rx="0.2" fill="none" stroke="#6b4423" stroke-width="0.6" />
<clipPath {id}><rect {...plate} /></clipPath>
<g clip-path="url(#{id})">
  <g transform="translate(0 {-field.depth})">
    <Baseplate width={field.width} depth={field.depth} />
  </g>
  {#each roads as road, index (index)}
    <g transform={placed(road)}><RoadEdge width={road.width} depth={road.depth} /></g>
  {/each}
  {#each roads as road, index (index)}
    <g transform={placed(road)}>
      <Road
        width={road.width}
        depth={road.depth}
        at={{ x: road.at[0], y: field.depth - road.at[1] }}
      />
    </g>
  {/each}
  {#each areas as area, index (index)}
    {const gate = $derived(gates.find((it) => it.area === index))}
    <g transform={placed(area)} data-area={index}>
      <Area
        look={lookOf(area.kind)}
        {area}
        open={gate?.open}
        damage={gate && 1 - gate.wounds / gate.most}
      />
    </g>
  {/each}
  {#each field.walls.map(upright) as wall, index (index)}
    <g transform={placed(wall)}><Wall width={wall.width} depth={wall.depth} /></g>
  {/each}
</g>
