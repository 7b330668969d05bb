import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";

type Taker = { onFile: (file: File) => void } | { onFiles: (files: File[]) => void };
type Props = Taker & { accept?: string; disabled?: boolean; children: ComponentChildren };

/** Opens the browser's file chooser. The same file can be chosen again. */
export function FileButton({ accept, disabled, children, ...taker }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" disabled={disabled} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={"onFiles" in taker}
        hidden
        onChange={({ currentTarget }) => {
          const [file, ...more] = currentTarget.files ?? [];
          currentTarget.value = "";
          if (!file) return;
          if ("onFiles" in taker) taker.onFiles([file, ...more]);
          else taker.onFile(file);
        }}
      />
    </>
  );
}
