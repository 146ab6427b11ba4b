<!-- @component The ways in for someone at a real table, for a club, and for the designer. -->
<script lang="ts">
  import { addressOf } from '../address';
  import Portrait from '../art/Portrait.svelte';
  import { t } from '../i18n/language.svelte';
  import { ARMIES_PATH, CLUB_PATH, KIT_PATH, LAB_PATH, RULESET_PATH, TABLE_PATH } from '../paths';

  const DOORS = [
    ['kit', KIT_PATH, 'swordsman'],
    ['club', CLUB_PATH, 'captain'],
    ['armies', ARMIES_PATH, 'standard-bearer'],
    ['table', TABLE_PATH, 'sergeant'],
    ['rules', RULESET_PATH, 'castellan'],
    ['lab', LAB_PATH, 'sapper'],
  ] as const;
</script>

<nav id="workshop" aria-label={t('workshop')}>
  {#each DOORS as [door, path, look] (door)}
    <a class="card" href={addressOf(path)}>
      <span class="portrait"><Portrait {look} side="blue" /></span>
      <span>
        <b>{t(`door-${door}`)}</b> <span class="dim small">{t(`door-${door}-about`)}</span>
      </span>
    </a>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.8rem;
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    background: var(--raised);
  }

  b {
    display: block;
    font-size: 1.05rem;
  }

  .portrait {
    font-size: 3.2rem;
    line-height: 1;
  }
</style>
