// The editor: CodeMirror, with a text and an undo history for each problem and language.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** By the extension of their files. */
const LANGUAGES = { py: python, js: javascript, c: cpp, cpp, java };

/** @type {Map<string, EditorState>} The texts that are not shown, with their histories. */
const resting = new Map();
const labelling = new Compartment();
/** The page hears what the student does, and not the texts that it has itself put in. */
const hearing = new Compartment();

/** @type {import("@codemirror/state").StateEffectType<number>} The start of the line that has an error. */
const markError = StateEffect.define();
const errorLine = StateField.define({
  create: () => Decoration.none,
  update(marks, transaction) {
    const marked = transaction.effects.find((effect) => effect.is(markError));
    if (marked) return Decoration.set(Decoration.line({ class: "cm-error-line" }).range(marked.value));
    // After an edit, the error may be elsewhere or gone.
    return transaction.docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * @param {Element} parent
 * @param {(text: string) => void} onEdit
 * @param {(text: string) => boolean} takesPaste says whether the page has taken a pasted text for a new program
 */
export function openEditor(parent, onEdit, takesPaste) {
  const view = new EditorView({ parent });
  let shownKey = "";

  const listening = [
    EditorView.updateListener.of((update) => update.docChanged && onEdit(update.state.doc.toString())),
    EditorView.domEventHandlers({ paste: (event) => takesPaste(event.clipboardData?.getData("text") ?? "") }),
  ];
  const newState = (/** @type {keyof LANGUAGES} */ extension, /** @type {string} */ doc) =>
    EditorState.create({
      doc,
      extensions: [
        history(),
        highlightSpecialChars(),
        lineNumbers(),
        EditorView.lineWrapping,
        indentOnInput(),
        bracketMatching(),
        indentUnit.of("    "),
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        syntaxHighlighting(classHighlighter),
        LANGUAGES[extension](),
        errorLine,
        labelling.of([]),
        hearing.of([]),
      ],
    });

  return {
    /**
     * Shows a program. If it replaces an earlier text, one Undo brings that back.
     * @param {string} key
     * @param {keyof LANGUAGES} extension
     * @param {string} earlier
     * @param {string} text
     */
    show(key, extension, earlier, text) {
      if (key !== shownKey) {
        resting.set(shownKey, view.state);
        view.setState(resting.get(key) ?? newState(extension, earlier));
        shownKey = key;
      }
      if (!view.state.doc.eq(view.state.toText(text))) {
        const changes = { from: 0, to: view.state.doc.length, insert: text };
        view.dispatch({ changes, annotations: isolateHistory.of("full"), effects: hearing.reconfigure([]) });
      }
      view.dispatch({ effects: hearing.reconfigure(listening) });
    },

    /** @param {string} label */
    setLabel(label) {
      const attributes = { "aria-label": label, "aria-describedby": "editor-keys", tabindex: "0" };
      view.dispatch({ effects: labelling.reconfigure(EditorView.contentAttributes.of(attributes)) });
    },

    /** @param {number} number counted from 1 */
    pointAt(number) {
      const { from } = view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
      view.dispatch({ selection: { anchor: from }, effects: markError.of(from) });
      view.scrollDOM.scrollTop = view.lineBlockAt(from).top - view.scrollDOM.clientHeight / 2;
    },

    undo: () => undo(view),

    close() {
      resting.set(shownKey, view.state);
      view.destroy();
    },
  };
}
