/** A function that works out the answer to each question of plain JSON once. */
export function remembering<Question, Answer>(
  answer: (question: Question) => Answer,
): (question: Question) => Answer {
  const answers = new Map<string, Answer>();
  return (question) => {
    const key = JSON.stringify(question);
    if (!answers.has(key)) answers.set(key, answer(question));
    return answers.get(key) as Answer;
  };
}
