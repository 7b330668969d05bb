import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ViewProps } from "../view.ts";
import { LastCard } from "./action-status.tsx";
import { BackupCard, DeleteCard } from "./backup-cards.tsx";
import { ExportCard } from "./export-card.tsx";
import { ImportCard } from "./import-card.tsx";
import { NameCard } from "./name-card.tsx";
import "./data.css";

export default function StoredDataView({ audit }: ViewProps): VNode {
  const lastCard = useState("");
  return (
    <LastCard.Provider value={lastCard}>
      <div class="stack data-view">
        <ExportCard audit={audit} />
        <NameCard />
        <ImportCard />
        <BackupCard />
        <DeleteCard />
      </div>
    </LastCard.Provider>
  );
}
