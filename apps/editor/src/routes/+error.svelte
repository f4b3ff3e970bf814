<script lang="ts">
  import { page } from '$app/state';
  import { t } from '#lib/shell/words.ts';
  import Page from '#lib/ui/Page.svelte';
</script>

<Page title={page.status === 404 ? t.notFound : t.failed} lead={page.status === 404 ? undefined : page.error?.message}>
  <p><a href="/">{t.toStart}</a></p>
</Page>
