import type { Table } from "$lib/api/types";

/** Who has the device, where several people with hidden hands share it. */
export class Device {
  holder = $state<number | null>(null);
  /** The holder has asked to pass it on. */
  offered = $state(false);
  /** When it was last taken: whoever borrows it out of turn keeps it until the table moves on. */
  #takenAt = $state("");

  constructor(
    private readonly table: () => Table,
    private readonly onchange: () => void,
  ) {}

  /** The seat of this device that the table is waiting for. */
  readonly awaited: number | undefined = $derived.by(() => {
    const { ask, views, you } = this.table();
    return (ask?.waiting ?? [views[0].prompt?.seat]).find((seat) => you.seats.some((own) => own === seat));
  });

  /** Whether the table must be covered until somebody takes the device. */
  readonly passing: boolean = $derived.by(() => {
    const { pass_device, you } = this.table();
    if (!pass_device) return false;
    if (this.offered || !you.seats.some((seat) => seat === this.holder)) return true;
    return this.awaited !== undefined && this.awaited !== this.holder && this.#takenAt !== this.#moment;
  });

  get #moment(): string {
    return `${this.table().seq} ${this.table().ask?.id}`;
  }

  take(seat: number): void {
    this.holder = seat;
    this.offered = false;
    this.#takenAt = this.#moment;
    this.onchange();
  }
}

/** The table with only the view of whoever has the device. */
export function heldBy(table: Table, holder: number | null): Table {
  if (!table.pass_device) return table;
  const own = table.views.findIndex(({ seat }) => seat === holder);
  const index = own < 0 ? table.active : own;
  return { ...table, views: [table.views[index]], aids: [table.aids[index]], active: 0 };
}
