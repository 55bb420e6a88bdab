// A list that the server gives a page at a time, the newest first.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "./buttons";
import { Unanswered, useReading } from "./reading";
import { TaskStatus, useTask } from "./task";

interface Page<T> {
  items: T[];
  next: string | null;
}

interface Props<T> {
  /** This is taken once. To list something else, give the component another `key`. */
  load: (before?: string) => Promise<Page<T>>;
  draw: (items: T[]) => JSX.Element;
}

export function Paged<T>(props: Props<T>): JSX.Element {
  const reading = useReading(() => props.load());
  return (
    <>
      <Unanswered reading={reading} />
      {reading.value && <Pages {...props} first={reading.value} />}
    </>
  );
}

function Pages<T>({ load, draw, first }: Props<T> & { first: Page<T> }): JSX.Element {
  const [shown, task] = [useSignal(first), useTask()];
  const { items, next } = shown.value;
  async function addPage(before: string): Promise<void> {
    const page = await load(before);
    shown.value = { items: [...items, ...page.items], next: page.next };
  }
  return (
    <>
      {draw(items)}
      <TaskStatus task={task} />
      {next && <Button label="showOlder" onPress={() => task.run(() => addPage(next))} />}
    </>
  );
}
