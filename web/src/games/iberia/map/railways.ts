/** Finds the way along the railways, for drawing. */

/** The stops from `from` to `to`, both included; just those two where no track joins them. */
export function stopsBetween(railways: string[], from: string, to: string): string[] {
  const links = railways.map((link) => link.split(":"));
  const ways = new Map([[from, [from]]]);
  for (const [city, way] of ways) {
    for (const ends of links.filter((link) => link.includes(city))) {
      const next = ends[ends[0] === city ? 1 : 0];
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return ways.get(to) ?? [from, to];
}
