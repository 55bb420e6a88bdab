import { type Signal, signal } from "@preact/signals-core";
import type { Schema } from "./schema";

const PREFIX = "number-baseball.";

interface Settings<T> {
  /** `sessionStorage` keeps the value for this tab alone. */
  area?: "localStorage" | "sessionStorage";
  /** The keys that earlier releases kept this value in. */
  formerly?: {
    names: string[];
    /** Puts the value together from what those keys hold. */
    migrate: (...jsons: unknown[]) => unknown;
    /** Adds what a tab that was opened before the upgrade has stored since. By default it is dropped. */
    merge?: (current: T, migrated: T) => T;
  };
}

/**
 * A signal that is kept in the browser's storage and shared by all tabs. Where storage is blocked
 * or full, it lasts for the visit.
 *
 * A name ends in its format's version, and a new format takes a new name.
 */
export class Stored<T> {
  /** False once a write has failed, and a reload would lose the value. */
  isSaved = true;
  private readonly state: Signal<T>;
  private migratedNames: string[] = [];

  constructor(
    private readonly name: string,
    private readonly schema: Schema<T>,
    private readonly settings: Settings<T> = {},
  ) {
    this.state = signal(schema(this.read(name)));
    this.migrate();
    window.addEventListener("storage", ({ key }) => {
      if (key === PREFIX + name || key === null) this.state.value = this.latest();
    });
  }

  get value(): T {
    return this.state.value;
  }

  /** Another tab may have written since this one last heard. */
  latest(): T {
    return this.isSaved ? this.schema(this.read(this.name)) : this.state.peek();
  }

  set(value: T): void {
    try {
      this.area.setItem(PREFIX + this.name, JSON.stringify(value));
      // The former keys go only now that their contents are safe under the new one.
      for (const name of this.migratedNames.splice(0)) this.area.removeItem(PREFIX + name);
    } catch {
      this.isSaved = false;
    }
    this.state.value = value;
  }

  /** A value that `change` gives back is not written, since that could undo another tab's write. */
  update(change: (latest: T) => T): void {
    const latest = this.latest();
    const changed = change(latest);
    if (changed === latest) this.state.value = latest;
    else this.set(changed);
  }

  /** Starts again from nothing, or from what `json` holds. */
  reset(json: unknown = null): void {
    this.set(this.schema(json));
  }

  private migrate(): void {
    const { names = [], migrate, merge } = this.settings.formerly ?? {};
    const jsons = names.map((name) => this.read(name));
    if (!migrate || jsons.every((json) => json === null)) return;
    const [current, migrated] = [this.state.peek(), this.schema(migrate(...jsons))];
    this.migratedNames = [...names];
    this.set(this.read(this.name) === null ? migrated : (merge?.(current, migrated) ?? current));
  }

  private get area(): Storage {
    return window[this.settings.area ?? "localStorage"];
  }

  private read(name: string): unknown {
    return readStored(name, this.settings.area);
  }
}

export function readStored(
  name: string,
  area: Settings<unknown>["area"] = "localStorage",
): unknown {
  try {
    return JSON.parse(window[area].getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}
