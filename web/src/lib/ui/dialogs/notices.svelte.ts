export interface Question {
  title: string;
  text?: string;
  confirm: string;
  cancel?: string;
  /** It is about the table as it stands, and closes when that moves on. */
  fleeting?: boolean;
}

interface Toast {
  id: number;
  text: string;
  error: boolean;
}

export const notices = $state({
  toasts: [] as Toast[],
  question: null as (Question & { answer(yes: boolean): void }) | null,
});

let count = 0;

export function dismiss(id: number): void {
  notices.toasts = notices.toasts.filter((toast) => toast.id !== id);
}

export function toast(text: string, { error = false } = {}): void {
  const id = ++count;
  notices.toasts = [...notices.toasts.filter((other) => other.text !== text).slice(-2), { id, text, error }];
  setTimeout(() => dismiss(id), (error ? 5000 : 2500) + text.length * 40);
}

export function ask(question: Question): Promise<boolean> {
  notices.question?.answer(false);
  return new Promise((resolve) => {
    notices.question = {
      ...question,
      answer(yes) {
        notices.question = null;
        resolve(yes);
      },
    };
  });
}

/** Runs something that may be refused, and tells the player why if it is. */
export async function attempt(action: () => Promise<unknown>): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    toast(error instanceof Error ? error.message : String(error), { error: true });
    return false;
  }
}
