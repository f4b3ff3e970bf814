<script lang="ts">
  import { t } from './words.ts';
</script>

<footer class="muted small">{t.disclaimer}</footer>

<style>
  footer {
    padding: 1rem var(--gutter);
    text-align: center;
  }
</style>
