import type { ReactNode } from "react";

const width = 240;
const height = 56;
const leastPoints = 24;

/** The latest value, over a line of those before it. A null is a gap. */
export function Chart({
  title,
  values,
  unit = "",
}: {
  title: string;
  values: (number | null)[];
  unit?: string;
}): ReactNode {
  const known = values.filter((value) => value !== null);
  const top = Math.max(...known, 0);
  const shown = (value: number | undefined) =>
    value === undefined
      ? "none"
      : `${value.toLocaleString("en", value < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 })}${unit}`;
  const path = values.map((value, i) => {
    if (value === null) return "";
    const x =
      width - ((values.length - 1 - i) * width) / (Math.max(values.length, leastPoints) - 1);
    const y = height - 3 - (top > 0 ? (value / top) * (height - 6) : 0);
    return `${(values[i - 1] ?? null) === null ? "M" : "L"}${x} ${y}h0`;
  });
  return (
    <figure className="card chart">
      <figcaption>
        {title}
        <strong>{shown(known.at(-1))}</strong>
      </figcaption>
      <svg viewBox={`-2 0 ${width + 4} ${height}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={path.join("")} />
      </svg>
      <small>At most {shown(top)} in ten minutes</small>
    </figure>
  );
}
