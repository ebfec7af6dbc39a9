interface Teaching {
  known?: string;
  choices?: string[];
  mark?: string;
  by_position?: boolean;
  verdict?: string;
  wrong?: boolean;
  steps?: Step[];
}

interface Course {
  lessons: { name: string; title: string; stage: string; done: boolean }[];
  next: string;
  progress: string;
  rating: number;
}

interface Board {
  teaching?: Teaching;
}
