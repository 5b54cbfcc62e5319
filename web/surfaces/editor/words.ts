export const WORDS = {
  program: "نصّ البرنامج",
  run: "شغّل",
  indent: "زد الإزاحة",
  outdent: "أنقص الإزاحة",
  output: "مخرجات البرنامج",
  error: "تفاصيل الخطأ",
  finished: "انتهى البرنامج.",
  silent: "انتهى البرنامج ولم يطبع شيئًا.",
  unreadable: "عاد البرنامج بجواب لا يمكن عرضه.",
  tooLong: (limit: number) => `لا يتّسع المحرّر لأكثر من ${limit} حرف.`,
};
