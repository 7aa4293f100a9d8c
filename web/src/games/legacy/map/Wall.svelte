<!-- The battlements around an isolated city. -->
<script lang="ts"></script>

<g fill="none" stroke="var(--ink)">
  <circle r="13" stroke-width="2" fill="var(--paper-sunk)" />
  <circle r="15.3" stroke-width="3.4" stroke-dasharray="4.8 3.21" />
</g>
