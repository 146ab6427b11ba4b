<script lang="ts">
  const title: string = 'Brick Conquest';
</script>

<main>
  <h1>{title}</h1>
</main>
