<!--
@component A labelled number. While what is typed is refused, the number is what it was before, a
form cannot be sent, and the cause takes a line of its own in the row or grid around the field.
-->
<script lang="ts" generics="Value extends number | undefined">
  import { language, relabelled, t } from '../i18n/language.svelte';
  import { readLength, readNumber, writeNumber, type Cause } from './numbers';

  interface Props {
    /** One that ends in ″ makes it a length: `value` is in inches, and is shown in the chosen measure. */
    label?: string;
    /** Given where the label is shown elsewhere, and names it by this. */
    id?: string;
    value: Value;
    /** Whether it must be given. Otherwise an empty field is undefined. */
    required?: boolean;
    /** What an empty field comes to. */
    usual?: number | null | undefined;
    /** What the arrow keys add. With 1, only whole numbers are taken. */
    step?: number | 'any';
    min?: number;
    max?: number;
    /** Whether it waits for Enter or for the focus to leave, rather than follow each key. */
    lazy?: boolean;
    /** The id of words that say what else is wrong with the number. */
    fault?: string | undefined;
    onchange: (value: Value) => void;
  }

  const own = $props.id();
  let {
    label,
    id = own,
    value,
    required,
    usual,
    step = 1,
    min,
    max,
    lazy,
    fault,
    onchange,
  }: Props = $props();

  let input: HTMLInputElement;
  /** What is being typed, the number before that, and the number that it has led to. */
  let edit = $state.raw<{ text: string; before: Value; after: Value } | null>(null);
  let finished = $state(false);

  const whole = $derived(step === 1);
  /** Whole inches are no round number of anything else. */
  const { label: shown, scale } = $derived(whole ? { label, scale: 1 } : relabelled(label ?? ''));
  const scaled = (number: number): number => (scale === 1 ? number : +(number * scale).toFixed(3));
  const write = (number?: number | null): string =>
    typeof number === 'number' ? writeNumber(scaled(number), language.code) : '';
  const text = $derived(edit?.text ?? write(value));
  const cause = $derived(edit && causeOf(text));
  const refusal = $derived(
    cause ? t(`number-${cause}`, { min: write(min), max: write(max), whole: `${whole}` }) : '',
  );
  /** Half of 2 1/2 is not yet a mistake. */
  const refused = $derived(!!cause && (finished || ['1', '/2'].every((it) => causeOf(text + it))));

  $effect(() => input.setCustomValidity(refusal));
  // Something else has set the number.
  $effect(() => {
    if (edit && edit.after !== value) edit = null;
  });

  function read(typed: string): number | undefined | Cause {
    const found = label?.endsWith('″')
      ? readLength(typed, language.code, scale, { whole, min, max })
      : readNumber(typed, language.code, { whole, min, max });
    return found === 'empty' && !required ? undefined : found;
  }

  function causeOf(typed: string): Cause | null {
    const found = read(typed);
    return typeof found === 'string' ? found : null;
  }

  function type(typed: string): void {
    const found = read(typed);
    const before: Value = edit ? edit.before : value;
    const meant = typeof found === 'string' ? before : (found as Value);
    if (!lazy && meant !== value) onchange(meant);
    [edit, finished] = [{ text: typed, before, after: value }, false];
  }

  function finish(): void {
    finished = true;
    if (!edit || cause) return;
    if (lazy) onchange(read(text) as Value);
    edit = null;
  }

  function press(event: KeyboardEvent): void {
    if (event.key === 'Enter') finish();
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const from = read(text) ?? usual ?? 0;
    if (!way || typeof from === 'string') return;
    event.preventDefault();
    const next = write(from + way * (step === 'any' ? 1 : step));
    if (causeOf(next)) return;
    type(next);
    finish();
  }
</script>

<div class="number">
  {#if label && id === own}<label class="dim small" for={id}>{shown}</label>{/if}
  <!-- An iPhone's number pads have no minus, space or slash, so only a plain count gets one. -->
  <input
    {id}
    type="text"
    inputmode={whole && min !== undefined && min >= 0 ? 'numeric' : 'text'}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    placeholder={write(usual)}
    aria-invalid={refused || !!fault}
    aria-describedby={refused ? `${own}-refusal` : fault}
    bind:this={input}
    bind:value={() => text, type}
    onfocus={() => input.select()}
    onblur={finish}
    onkeydown={press}
    oninvalid={() => (finished = true)}
  />
</div>
{#if refused}<p class="bad small" id="{own}-refusal" role="alert">{refusal}</p>{/if}

<style>
  .number {
    display: grid;
    flex: 1 1 4.5rem;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    gap: 0.1rem;
  }

  input {
    width: 100%;
    min-height: 2.4rem;
  }

  input::placeholder {
    color: var(--dim);
  }

  input[aria-invalid='true'] {
    border-color: var(--bad);
  }

  p {
    flex-basis: 100%;
    grid-column: 1 / -1;
    order: 1;
  }
</style>
