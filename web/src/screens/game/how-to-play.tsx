import type { JSX } from "preact";
import { words } from "../../text/language";

export function HowToPlay(): JSX.Element {
  const { labels } = words();
  return (
    <section class="card">
      <h2>{labels.howToPlay}</h2>
      <p>{labels.goal}</p>
      <ul class="legend">
        {(["strike", "ball", "out"] as const).map((score) => (
          <li>
            <i class={`lamp ${score}`} />
            <b>{labels[score]}</b> <span>{labels[`${score}Rule`]}</span>
          </li>
        ))}
      </ul>
      <div class="example">
        <h3>{labels.example}</h3>
        <p class="code">
          <b class="strike">2</b>
          <b>3</b>
          <b class="ball">8</b> → 1B1S
        </p>
        <p class="fine">{labels.exampleWhy}</p>
      </div>
      <p class="fine">{labels.notesHelp}</p>
    </section>
  );
}
