<!-- @component The table of profiles. On a phone it scrolls sideways. -->
<script lang="ts">
  import type { ProfileTable } from '../api/types';
  import Portrait from '../art/Portrait.svelte';
  import { say } from '../i18n/language.svelte';

  let { table }: { table: ProfileTable } = $props();
</script>

<!-- A region that scrolls must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" role="group" aria-label={say(table.heading.title)} tabindex="0">
  <table>
    <thead>
      <tr>
        {#each table.columns as column, index (index)}<th scope="col">{say(column)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as { name, look, picture, notes, cells }, index (index)}
        <tr>
          <th scope="row">
            <div class="figure">
              <span class="portrait">
                <Portrait {look} {picture} side={index % 2 ? 'blue' : 'red'} />
              </span>
              <span>{say(name)} <small class="dim">{say(notes)}</small></span>
            </div>
          </th>
          {#each cells as cell, column (column)}<td>{say(cell)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    line-height: 1.25;
    text-align: center;
  }

  tr {
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
  }

  thead th {
    color: var(--dim);
    font-size: 0.82em;
  }

  th,
  td {
    padding: 0.25rem 0.35rem;
  }

  th:first-child {
    position: sticky;
    left: 0;
    min-width: 11rem;
    background: var(--paper);
    text-align: left;
  }

  td {
    white-space: nowrap;
  }

  .figure {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  .portrait {
    display: flex;
    font-size: 2.4rem;
  }

  small {
    display: block;
    font-weight: 400;
  }
</style>
