<!--
@component Markdown as elements of our own choosing. No address becomes an attribute that loads or
leads anywhere, and HTML is shown as the text that it is.
-->
<script lang="ts">
  import { decodeHTMLStrict as decode } from 'entities/decode';
  import type { MarkedToken, Token, Tokens } from 'marked';
  import { t } from '../../../lib/strings';

  const WRAPPERS: Partial<Record<string, string>> = {
    blockquote: 'blockquote',
    del: 'del',
    em: 'em',
    list_item: 'li',
    paragraph: 'p',
    strong: 'strong',
  };

  let { tokens }: { tokens: Token[] } = $props();
</script>

{#snippet cells(row: Tokens.TableCell[])}
  <tr>
    {#each row as cell, index (index)}
      <svelte:element this={cell.header ? 'th' : 'td'}>{@render all(cell.tokens)}</svelte:element>
    {/each}
  </tr>
{/snippet}

{#snippet all(list: Token[])}
  {#each list as MarkedToken[] as token, index (index)}
    {#if token.type === 'heading'}
      <svelte:element this={`h${token.depth}`}>{@render all(token.tokens)}</svelte:element>
    {:else if token.type === 'list' && token.ordered}
      <ol start={Number(token.start)}>{@render all(token.items)}</ol>
    {:else if token.type === 'list'}
      <ul>{@render all(token.items)}</ul>
    {:else if token.type === 'table'}
      <table>
        <thead>{@render cells(token.header)}</thead>
        <tbody>
          {#each token.rows as row, index (index)}{@render cells(row)}{/each}
        </tbody>
      </table>
    {:else if token.type === 'link'}
      <span class="teal" title={token.href}>{@render all(token.tokens)}</span>
    {:else if token.type === 'image'}
      <span class="quiet" title={token.href}>{t('files-image', { text: token.text })}</span>
    {:else if token.type === 'code' || (token.type === 'html' && token.block)}
      <pre>{token.text}</pre>
    {:else if token.type === 'codespan' || token.type === 'html'}
      <code>{token.text}</code>
    {:else if token.type === 'checkbox'}
      <span class="mono">{token.raw}</span>
    {:else if token.type === 'br' || token.type === 'hr'}
      <svelte:element this={token.type} />
    {:else if 'tokens' in token && token.tokens}
      <svelte:element this={WRAPPERS[token.type] ?? 'span'}>
        {@render all(token.tokens)}
      </svelte:element>
    {:else if 'text' in token}
      {decode(token.text)}
    {/if}
  {/each}
{/snippet}

{@render all(tokens)}
