import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { readableAddress } from "../../../../core/base/readable.ts";
import { formatAddress } from "../../../i18n/format.ts";
import { t } from "../../../i18n/translate.ts";
import { Icon } from "../../../ui/icon.tsx";
import { LineLink } from "../line-link.tsx";
import { CellDetail } from "./cell-detail.tsx";
import { type Cell, cellAt, type Matrix } from "./matrix.ts";
import { PAGE_ROWS, ROW_HEIGHT, useWindow } from "./use-window.ts";

type Props = { matrix: Matrix; rows: Uint32Array; base: string; goTo: (line: number) => void };

/** `place` counts the rows on show, which a filter makes fewer than the matrix's. */
type Cursor = { place: number; column: number };

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE_ROWS, 0],
  PageDown: [PAGE_ROWS, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** Draws only the rows in view. It is one tab stop, whose focus stays put while its rows come and go. */
export function Grid({ matrix, rows, base, goTo }: Props): VNode {
  const { urls, columns } = matrix;
  const frame = useRef<HTMLDivElement>(null);
  const cursorId = useId();
  const { first, end } = useWindow(frame, rows.length);
  const [asked, setCursor] = useState<Cursor>({ place: 0, column: 0 });
  const within = ({ place, column }: Cursor): Cursor => ({
    place: Math.max(0, Math.min(place, rows.length - 1)),
    column: Math.max(0, Math.min(column, columns.length - 1)),
  });
  const cursor = within(asked);
  const row = rows[cursor.place] ?? 0;
  const column = columns[cursor.column];
  const cell = column && cellAt(column, row);

  function onKeyDown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (!move && event.key !== "Enter") return;
    event.preventDefault();
    if (!move) return void (cell?.draft.line && goTo(cell.draft.line));
    const next = within({ place: cursor.place + move[0], column: cursor.column + move[1] });
    setCursor(next);
    if (frame.current) reveal(frame.current, next);
  }

  return (
    <>
      <div ref={frame} class="matrix-frame" style={{ "--row": `${ROW_HEIGHT}px`, "--rows": PAGE_ROWS }}>
        <table
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: the ARIA grid pattern builds on a table
          role="grid"
          tabIndex={0}
          aria-label={t("matrix_title")}
          aria-rowcount={rows.length + 1}
          aria-activedescendant={cursor.place >= first && cursor.place < end ? cursorId : undefined}
          onKeyDown={onKeyDown}
        >
          <thead>
            <tr aria-rowindex={1}>
              <th scope="col">{t("reports_address")}</th>
              {columns.map(({ token }) => (
                <th key={token} scope="col" style={{ "--letters": token.length }}>
                  {token}
                </th>
              ))}
            </tr>
          </thead>
          <tbody style={{ "--above": first, "--below": rows.length - end }}>
            {Array.from(rows.subarray(first, end), (shown, offset) => {
              const place = first + offset;
              return (
                <tr key={shown} aria-rowindex={place + 2}>
                  <th scope="row" title={readableAddress(urls[shown] ?? "")}>
                    <code class="keep-end">
                      <bdi dir="ltr">{formatAddress(urls[shown] ?? "", base)}</bdi>
                    </code>
                  </th>
                  {columns.map((each, index) => (
                    <GridCell
                      key={each.token}
                      id={place === cursor.place && index === cursor.column ? cursorId : undefined}
                      cell={cellAt(each, shown)}
                      select={() => setCursor({ place, column: index })}
                      goTo={goTo}
                    />
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {cell && <CellDetail column={column} url={urls[row] ?? ""} base={base} cell={cell} goTo={goTo} />}
    </>
  );
}

type CellProps = { id: string | undefined; cell: Cell; select: () => void; goTo: Props["goTo"] };

function GridCell({ id, cell: { draft, differs }, select, goTo }: CellProps): VNode {
  const { allowed, line } = draft;
  return (
    <td id={id} data-allowed={allowed} data-differs={differs || undefined} onPointerUp={select}>
      <span class="matrix-cell">
        <Icon name={allowed ? "check" : "blocked"} tone={allowed ? "good" : "bad"} />
        <span class="matrix-word">{t(`matrix_${differs ? "now_" : ""}${allowed ? "allowed" : "blocked"}`)}</span>{" "}
        {line !== null && <LineLink line={line} goTo={goTo} tabIndex={-1} />}
      </span>
    </td>
  );
}

/** Scrolls just enough to show a cell clear of the header and of the addresses, which both stay in place. */
function reveal(frame: HTMLElement, { place, column }: Cursor): void {
  const top = place * ROW_HEIGHT;
  frame.scrollTop = Math.min(top, Math.max(frame.scrollTop, top + 2 * ROW_HEIGHT - frame.clientHeight));
  const headers = frame.querySelectorAll<HTMLElement>("thead th");
  const { offsetLeft = 0, offsetWidth = 0 } = headers[column + 1] ?? {};
  const left = offsetLeft - (headers[0]?.offsetWidth ?? 0);
  frame.scrollLeft = Math.min(left, Math.max(frame.scrollLeft, offsetLeft + offsetWidth - frame.clientWidth));
}
