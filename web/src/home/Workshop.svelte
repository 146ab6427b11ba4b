<!-- @component The ways in for someone at a real table, and for the designer. -->
<script lang="ts">
  import { addressOf } from '../address';
  import Portrait from '../art/Portrait.svelte';
  import { t } from '../i18n/language.svelte';

  const DOORS = [
    ['armies', 'standard-bearer'],
    ['table', 'sergeant'],
    ['rules', 'castellan'],
    ['lab', 'sapper'],
  ] as const;
</script>

<nav id="workshop" aria-label={t('workshop')}>
  {#each DOORS as [door, look] (door)}
    <a class="card" href={addressOf(`/workshop/${door}`)}>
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
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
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
