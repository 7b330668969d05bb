import { type ComponentChildren, createContext } from "preact";
import { useContext, useId } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type Action, useAction } from "../../ui/use-action.ts";

/** Which card acted last. What another card said before, such as “Everything was deleted”, may no longer be true. */
export const LastCard = createContext<[id: string, set: (id: string) => void]>(["", () => undefined]);

type CardAction = Action & { isLast: boolean };

export function useCardAction(): CardAction {
  const [action, id, [last, setLast]] = [useAction(), useId(), useContext(LastCard)];
  const run: Action["run"] = (work) => action.run(() => work().finally(() => setLast(id)));
  return { ...action, run, isLast: last === id };
}

type Props = { action: Action & Partial<CardAction>; working: string; children: ComponentChildren };

/** That the action is under way, why it failed, or else `children`. */
export function ActionStatus({ action: { busy, error, isLast = true }, working, children }: Props): ComponentChildren {
  if (!busy && !isLast) return null;
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!busy) return children;
  return (
    <p class="muted" role="status">
      <Icon name="spinner" /> {working}
    </p>
  );
}
