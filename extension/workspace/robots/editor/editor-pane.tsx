import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OpenDraft } from "../open-draft.ts";
import { Editor } from "./editor.ts";

type Props = { initial: string; draft: OpenDraft; onReady: (editor: Editor) => void };

/** The editor owns its text once it is made: give the pane another `key` to open another file. */
export function EditorPane({ initial, draft, onReady }: Props): VNode {
  const frame = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!frame.current) return undefined;
    const editor = new Editor(frame.current, initial, draft);
    draft.show = (file) => editor.follow(file);
    onReady(editor);
    return () => editor.destroy();
  }, []);

  return <div ref={frame} class="editor-pane" />;
}
