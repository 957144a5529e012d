/** Where cells are too small for a finger, the first tap magnifies and the second one plays. */

import type { CSSProperties } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useEscape } from "../escape";

const SMALLEST_CELL_PX = 28;
const MAGNIFIED_CELL_PX = 46;

interface Zoom {
  /** The style that magnifies the board around the finger, while it does. */
  zoom?: CSSProperties;
  onPointerDown: (event: PointerEvent) => void;
  onClick: (event: MouseEvent) => void;
}

export function useZoom(onCell: (cell: string) => void): Zoom {
  const [zoom, setZoom] = useState<CSSProperties>();
  // Not every browser's click says what made it.
  const byFinger = useRef(false);
  const lastPlayed = useRef("");
  const leave = (): void => setZoom(undefined);
  useEscape(zoom && leave);
  useEffect(() => {
    const leaveIfOutside = ({ target }: Event): void => {
      if (!(target as Element).closest(".board-frame")) leave();
    };
    addEventListener("pointerdown", leaveIfOutside);
    return () => removeEventListener("pointerdown", leaveIfOutside);
  }, []);

  const onClick = ({ target, currentTarget, clientX, clientY, detail }: MouseEvent): void => {
    const frame = currentTarget as Element;
    const cell = (target as Element).getAttribute("data-cell");
    // The second half of a double click would undo the first, or play for the other side.
    if (detail > 1 && cell === lastPlayed.current) return;
    const cellPx = frame.querySelector("svg")?.getScreenCTM()?.a ?? Infinity;
    const magnifies = !zoom && byFinger.current && cellPx < SMALLEST_CELL_PX;
    lastPlayed.current = (!magnifies && cell) || "";
    if (magnifies) {
      const { left, top } = frame.getBoundingClientRect();
      const transformOrigin = `${clientX - left}px ${clientY - top}px`;
      setZoom({ transformOrigin, transform: `scale(${MAGNIFIED_CELL_PX / cellPx})` });
    } else {
      leave();
      if (cell) onCell(cell);
    }
  };
  const onPointerDown = ({ pointerType }: PointerEvent): void => {
    byFinger.current = pointerType === "touch";
  };
  return { zoom, onPointerDown, onClick };
}
