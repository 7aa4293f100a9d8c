<script lang="ts">
  import BookText from "@lucide/svelte/icons/book-text";
  import { t } from "$lib/text/i18n.svelte";
</script>

<button type="button" class="btn quiet" data-rules=""><BookText size={18} />{t("rules-open")}</button>
