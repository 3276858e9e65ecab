/** A line of text is lower than a thumb is wide, so a tap reaches this far above and below. */
const reachPixels = 22;
/** The same reach, from the edge of a line. */
export const slipPixels = 14;
/** A tap this close to the middle of a line means that line and no other. */
const surePixels = 5;
const sidewaysPixels = 12;

export interface Point {
  clientX: number;
  clientY: number;
}

/** Whether a tap was so far from a point that it may have been meant for the plain line beside it. */
export function isWideOf(tap: Point, point: Point): boolean {
  return Math.abs(point.clientY - tap.clientY) > slipPixels;
}

/** A point in each box that a tap may have been meant for, the nearest first. */
export function pointsInReach(tap: Point, boxes: readonly DOMRect[]): Point[] {
  const near = boxes
    .map((box) => {
      const clientX = Math.max(box.left + 1, Math.min(tap.clientX, box.right - 1));
      const clientY = box.top + box.height / 2;
      const [across, down] = [Math.abs(clientX - tap.clientX), Math.abs(clientY - tap.clientY)];
      return { clientX, clientY, across, down };
    })
    .filter(({ across, down }) => across <= sidewaysPixels && down <= reachPixels)
    .sort((one, other) => Math.hypot(one.across, one.down) - Math.hypot(other.across, other.down));
  const sure = near.find(({ across, down }) => across <= 1 && down <= surePixels);
  return sure ? [sure] : near;
}
