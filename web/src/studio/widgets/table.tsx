import type { ReactNode } from "react";

interface Props {
  heads: string[];
  rows: ReactNode[][] | undefined;
  ifEmpty: string;
}

/** With no rows yet, it shows nothing. */
export function Table({ heads, rows, ifEmpty }: Props): ReactNode {
  if (!rows?.length) return rows && <p className="muted">{ifEmpty}</p>;
  return (
    <table>
      <thead>
        <tr>
          {heads.map((head, i) => (
            <th key={i} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, i) => (
              <td key={i}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
