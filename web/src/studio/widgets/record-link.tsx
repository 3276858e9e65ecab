import type { ReactNode } from "react";
import { useStudio } from "../context";
import type { Named } from "../protocol";
import { addressOf } from "../routes";
import { labelOf } from "./picker";

export function RecordLink({ to }: { to: Named }): ReactNode {
  const { world } = useStudio();
  if (to.name === null) return <span className="error">{labelOf(to)}</span>;
  const words = to.name || `${to.type} ${to.key}`;
  return world.builds ? <a href={addressOf(world, to)}>{words}</a> : words;
}
