/** What a campaign tells the table of its game: which month it is, and the names that the group has given. */
export const campaignInfo = $state({
  when: "",
  /** Whether this browser shares the campaign, and not just this game. */
  member: false,
  /** By role and by colour. */
  names: {} as Record<string, string>,
});
