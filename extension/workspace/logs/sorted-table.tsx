import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import "./sorted-table.css";

export type Column<Row> = {
  label: string;
  /** A figure sorts largest first, and a text from A. */
  key: (row: Row) => number | string;
  cell: (row: Row) => ComponentChildren;
};

type Props<Row> = {
  label: string;
  /** The heading over the rows' names. */
  nameLabel: string;
  /** In the order of `columns[sortedBy]`. */
  rows: Row[];
  sortedBy: number;
  columns: Column<Row>[];
  /** What a row opens. */
  children: (row: Row) => ComponentChildren;
};

function compare(first: number | string, second: number | string): number {
  return typeof first === "number" ? first - Number(second) : first.localeCompare(String(second));
}

export function SortedTable<Row extends { name: string }>(props: Props<Row>): VNode {
  const { label, nameLabel, rows, sortedBy, columns, children } = props;
  const [order, setOrder] = useState({ index: sortedBy + 1, descending: true });
  const [open, setOpen] = useState<string[]>([]);
  const heads = [{ label: nameLabel, key: ({ name }: Row): string => name }, ...columns];
  const key = (row: Row): number | string => heads[order.index]?.key(row) ?? 0;
  const sorted = rows.toSorted((first, second) => compare(key(first), key(second)) * (order.descending ? -1 : 1));
  const isFigure = (index: number): boolean => rows.some((row) => typeof heads[index]?.key(row) === "number");
  const sortBy = (index: number): void =>
    setOrder({ index, descending: index === order.index ? !order.descending : isFigure(index) });
  const toggle = (name: string): void =>
    setOpen((names) => (names.includes(name) ? names.filter((other) => other !== name) : [...names, name]));
  const direction = order.descending ? "descending" : "ascending";
  return (
    <table class="logs-table" aria-label={label}>
      <thead>
        <tr>
          {heads.map((head, index) => (
            <th
              key={head.label}
              scope="col"
              class={isFigure(index) ? "figure" : undefined}
              aria-sort={index === order.index ? direction : undefined}
            >
              <button type="button" onClick={() => sortBy(index)}>
                {head.label}
                <i aria-hidden="true" />
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sorted.map((row) => (
          <Fragment key={row.name}>
            <tr>
              <th scope="row">
                <button type="button" aria-expanded={open.includes(row.name)} onClick={() => toggle(row.name)}>
                  <i aria-hidden="true" />
                  {row.name}
                </button>
              </th>
              {columns.map((column) => (
                <td key={column.label} class={typeof column.key(row) === "number" ? "figure" : undefined}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
            {open.includes(row.name) && (
              <tr class="logs-opened">
                <td colSpan={heads.length}>
                  <section class="stack" aria-label={row.name}>
                    {children(row)}
                  </section>
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
