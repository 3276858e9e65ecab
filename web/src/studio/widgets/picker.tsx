import { useCombobox } from "downshift";
import { useState, type ReactNode } from "react";
import type { Named } from "../protocol";
import { useQuery } from "../query";
import { useRoute } from "../routes";

interface Props {
  label: string;
  isLabelHidden?: boolean;
  /** With none, it searches every kind of record, and their text too. */
  type?: string | undefined;
  chosen?: Named | undefined;
  disabled?: boolean;
  onPick: (record: Named) => void;
}

export function labelOf(record: Named): string {
  return record.name ?? `missing ${record.type} ${record.key}`;
}

/** Chooses a record by its name. Those of the zone that is open come first. */
export function Picker({ label, isLabelHidden, type, chosen, disabled, onPick }: Props): ReactNode {
  const [section, zone] = useRoute();
  const [words, setWords] = useState<string>();
  const near = section === "zone" && zone ? { zone: Number(zone) } : {};
  const wanted =
    words === undefined || (!type && !words) ? undefined : { words, type: type ?? "", ...near };
  const { data, asked } = useQuery("search", wanted);
  const items = wanted ? (data?.found ?? []) : [];
  const box = useCombobox({
    items,
    selectedItem: null,
    inputValue: words ?? (chosen ? labelOf(chosen) : ""),
    defaultHighlightedIndex: 0,
    onIsOpenChange: ({ isOpen }) => setWords((typed) => (isOpen ? (typed ?? "") : undefined)),
    onSelectedItemChange: ({ selectedItem }) => {
      if (selectedItem) onPick(selectedItem);
    },
    // Leaving the box, or pressing Enter before the list has caught up, must not pick anything.
    stateReducer: (state, { type: event, changes }) => {
      const { InputBlur, InputKeyDownEnter } = useCombobox.stateChangeTypes;
      if (event === InputKeyDownEnter && asked?.words !== words) return state;
      return event === InputBlur ? { ...changes, selectedItem: null } : changes;
    },
  });
  return (
    <div className="picker field">
      <label {...box.getLabelProps()} className={isLabelHidden ? "unseen" : ""}>
        {label}
      </label>
      <input
        {...box.getInputProps({
          onChange: (event) => setWords(event.currentTarget.value),
          disabled: disabled ?? false,
        })}
        placeholder={isLabelHidden ? label : chosen ? labelOf(chosen) : "Type part of a name"}
      />
      <ul {...box.getMenuProps()} hidden={!box.isOpen || items.length === 0}>
        {box.isOpen &&
          items.map((item, index) => (
            <li
              key={item.type + item.key}
              {...box.getItemProps({ item, index })}
              className={index === box.highlightedIndex ? "current" : ""}
            >
              {item.name}{" "}
              <span className="vnum">{type ? item.key : `${item.type} ${item.key}`}</span>
              <small>{item.detail}</small>
            </li>
          ))}
      </ul>
    </div>
  );
}

/** With no `onClear`, something must stay chosen. */
export function ClearablePicker({
  onClear,
  ...props
}: Props & { onClear: (() => void) | undefined }): ReactNode {
  return (
    <div className="row bottom">
      <Picker {...props} />
      {props.chosen && onClear && (
        <button
          type="button"
          className="quiet"
          aria-label={`Clear ${props.label}`}
          disabled={props.disabled}
          onClick={onClear}
        >
          ✕
        </button>
      )}
    </div>
  );
}
