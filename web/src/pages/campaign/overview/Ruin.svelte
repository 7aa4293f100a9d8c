<!-- What is left of a starting station, centred on the origin. -->
<script lang="ts"></script>

<path d="M-12 11V-12L-7-7L-3-15L3-9L8-13L12-4V11Z" fill="var(--rule-strong)" />
<path d="M-3-9L0-3L-3 2L1 7V11" fill="none" stroke="var(--paper-raised)" stroke-width="1.4" />
