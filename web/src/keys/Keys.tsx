import { Modal } from "../site/Modal";
import { useKeysAreOn } from "./useKeys";

const KEYS: [string[], string][] = [
  [["Space"], "Go on: pass, keep, or confirm your picks. It never spends a click"],
  [["1", "9"], "Pick the option or the card with that number"],
  [["H", "S", "R"], "Go to your hand, the servers or the rig"],
  [["P", "L"], "Go to the prompt or the log"],
  [["←", "↑", "→", "↓"], "Move between cards and buttons, as Tab does"],
  [["Enter"], "Open or press what you have moved to. Otherwise, go to the chat"],
  [["Esc"], "Close a menu, or leave the chat or a card"],
  [["?"], "This list"],
];

export function Keys({ onClose }: { onClose: () => void }) {
  const [areOn, turn] = useKeysAreOn();
  return (
    <Modal title="Keys" onClose={onClose}>
      <dl className="keys">
        {KEYS.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              {keys.map((key) => (
                <span key={key}>
                  {key === "9" && "to "}
                  <kbd>{key}</kbd>{" "}
                </span>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <label className="tick">
        <input type="checkbox" checked={areOn} onChange={({ target }) => turn(target.checked)} />
        Use these keys
      </label>
    </Modal>
  );
}
