/** The static part of a map: where the cities stand, and the coasts behind them. */

export type Point = [number, number];

export interface City {
  id: string;
  names: Record<string, string>;
  colour: string;
  lat?: number;
  lon?: number;
  port?: boolean;
  population?: number;
  /** A year, negative before the common era. */
  founded?: number;
}

/** A map as the server sends it. */
export interface MapData {
  cities: City[];
  links: string[][];
  dashed_links?: string[][];
  links_across_the_edge?: string[][];
  /** Regions drawn between cities list them in boundary order. */
  regions?: Record<string, string[]>;
}

/** What scripts/maps/bend.mjs writes. The paths are SVG path data. */
export interface Geography {
  width: number;
  height: number;
  places: Record<string, number[]>;
  land: string;
  borders: string;
  graticule: string;
  /** Seas' names, set in italics: a message id and where it goes. */
  waters?: { text: string; x: number; y: number }[];
}

export type Segment = [Point, Point];

export interface Link {
  /** `CITY:CITY` in alphabetical order, as a pick names it. */
  id: string;
  ends: [string, string];
  dashed: boolean;
  /** One segment, or two for a link that leaves by one edge and returns by the other. */
  segments: Segment[];
}

export const linkId = (a: string, b: string): string => [a, b].sort().join(":");

export const pathOf = (segments: Segment[]): string => segments.map(([a, b]) => `M${a}L${b}`).join("");

/** The rings of a path of straight lines, such as the land. */
export function ringsOf(path: string): Point[][] {
  return (path.match(/M[^M]+/g) ?? []).map((ring) => {
    const numbers = ring.match(/-?[\d.]+/g)?.map(Number) ?? [];
    const relative = ring.includes("l");
    const points: Point[] = [];
    for (let i = 0; i < numbers.length; i += 2) {
      const [x, y] = (relative && points.at(-1)) || [0, 0];
      points.push([x + numbers[i], y + numbers[i + 1]]);
    }
    return points;
  });
}

/** A board joined to its geography. */
export class Chart {
  readonly cities: Map<string, City>;
  readonly links: Link[];
  private readonly wrapped: Set<string>;

  constructor(
    readonly board: MapData,
    readonly geography: Geography,
  ) {
    const ids = (pairs: string[][] = []) => new Set(pairs.map(([a, b]) => linkId(a, b)));
    const dashed = ids(board.dashed_links);
    this.cities = new Map(board.cities.map((city) => [city.id, city]));
    this.wrapped = ids(board.links_across_the_edge);
    this.links = [...new Set([...ids(board.links), ...dashed])].map((id) => {
      const [a, b] = id.split(":");
      return { id, ends: [a, b], dashed: dashed.has(id), segments: this.between(a, b) };
    });
  }

  at(city: string): Point {
    return this.geography.places[city] as Point;
  }

  /** The way along a link, from `from` to `to`. */
  between(from: string, to: string): Segment[] {
    const [a, b] = [this.at(from), this.at(to)];
    if (!this.wrapped.has(linkId(from, to))) return [[a, b]];
    const turn = Math.sign(a[0] - b[0]) * this.geography.width;
    const edge = turn > 0 ? this.geography.width - 6 : 6;
    // Flatter than the true slope, so that the stub stays by its city and reads as a way off the map.
    const rise = Math.sign(b[1] - a[1]) * Math.min(48, 16 + Math.abs(b[1] - a[1]) / 6);
    return [
      [a, [edge, a[1] + rise]],
      [[this.geography.width - edge, b[1] - rise], b],
    ];
  }

  neighbours(city: string): string[] {
    return this.links
      .filter((link) => link.ends.includes(city))
      .map(({ ends }) => ends[ends[0] === city ? 1 : 0]);
  }

  /** A region's corners. */
  outline(region: string): Point[] {
    return (this.board.regions?.[region] ?? []).map((city) => this.at(city));
  }

  /** A region's centre of area. */
  centre(region: string): Point {
    let [area, x, y] = [0, 0, 0];
    this.outline(region).forEach((a, i, all) => {
      const b = all[(i + 1) % all.length];
      const cross = a[0] * b[1] - b[0] * a[1];
      area += cross;
      x += (a[0] + b[0]) * cross;
      y += (a[1] + b[1]) * cross;
    });
    return [x / (3 * area), y / (3 * area)];
  }

  /** The city that an arrow key leads to: the nearest one, preferring those straight ahead. */
  toward(city: string, [dx, dy]: Point): string {
    const [x, y] = this.at(city);
    let [best, least] = [city, Number.POSITIVE_INFINITY];
    for (const other of this.cities.keys()) {
      const [ox, oy] = this.at(other);
      const ahead = (ox - x) * dx + (oy - y) * dy;
      const cost = ahead + 2 * Math.abs((ox - x) * dy - (oy - y) * dx);
      if (ahead > 0 && cost < least) [best, least] = [other, cost];
    }
    return best;
  }
}
