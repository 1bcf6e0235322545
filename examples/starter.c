// A gomoku bot to start from. It speaks the Gomocup protocol, and plays at random.
//
// Build it:    gcc -std=c99 starter.c -o pbrain-mine
// Try it:      inarow check ./pbrain-mine
// Measure it:  inarow match ./pbrain-mine random
// To make it play well, change worth(). docs/bots.md shows how.
#define _CRT_SECURE_NO_WARNINGS  // Visual Studio would refuse sscanf
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FREE, MINE, THEIRS };  // as BOARD numbers them
enum { MAX_SIZE = 26, MAX_LINE = 4096 };

// x is the column and y the row, from 0 at the top left.
typedef struct {
  int width, height;
  int stone[MAX_SIZE][MAX_SIZE];  // [x][y]
} Board;

// What it is worth to play within five points in a row that hold so many stones.
int worth(int mine, int theirs) {
  (void)mine, (void)theirs;  // not used yet
  return 0;                  // all alike, so any free point will do
}

int is_on(const Board* board, int x, int y) {
  return x >= 0 && x < board->width && y >= 0 && y < board->height;
}

// The worth of the five points from x,y in steps of dx,dy.
int row_worth(const Board* board, int x, int y, int dx, int dy) {
  int mine = 0, theirs = 0;
  for (int i = 0; i < 5; i++, x += dx, y += dy) {
    if (!is_on(board, x, y)) return 0;
    if (board->stone[x][y] == MINE) mine++;
    if (board->stone[x][y] == THEIRS) theirs++;
  }
  return worth(mine, theirs);
}

// The worth of all the rows of five through x,y.
int score(const Board* board, int x, int y) {
  const int dx[4] = {1, 0, 1, 1}, dy[4] = {0, 1, 1, -1};
  int sum = 0;
  for (int d = 0; d < 4; d++) {
    for (int i = 0; i < 5; i++) sum += row_worth(board, x - i * dx[d], y - i * dy[d], dx[d], dy[d]);
  }
  return sum;
}

// Plays the free point with the best score.
void move(Board* board) {
  int best = 0, best_x = 0, best_y = 0, equals = 0;
  for (int x = 0; x < board->width; x++) {
    for (int y = 0; y < board->height; y++) {
      if (board->stone[x][y] != FREE) continue;
      const int value = score(board, x, y);
      if (equals == 0 || value > best) {
        best = value;
        equals = 0;
      }
      // This gives each of the equally good points the same chance.
      if (value == best && rand() % ++equals == 0) {
        best_x = x;
        best_y = y;
      }
    }
  }
  board->stone[best_x][best_y] = MINE;
  printf("%d,%d\n", best_x, best_y);
}

// The rest talks to the manager.

// Reads a line in capitals, without its CR or LF. Gives 0 at the end of the input.
int read_line(char line[MAX_LINE]) {
  if (!fgets(line, MAX_LINE, stdin)) return 0;
  line[strcspn(line, "\r\n")] = '\0';
  for (char* c = line; *c; c++) *c = (char)toupper((unsigned char)*c);
  return 1;
}

void clear(Board* board) { memset(board->stone, 0, sizeof board->stone); }

void place(Board* board, int x, int y, int stone) {
  if (is_on(board, x, y)) board->stone[x][y] = stone;
}

void start(Board* board, int width, int height) {
  if (width < 5 || width > MAX_SIZE || height < 5 || height > MAX_SIZE) {
    puts("ERROR unsupported size");
    return;
  }
  board->width = width;
  board->height = height;
  clear(board);
  puts("OK");
}

// Replaces the position with the stones listed up to DONE, and counts the lines.
int read_stones(Board* board) {
  char line[MAX_LINE];
  int count = 0, x, y, owner;
  clear(board);
  for (; read_line(line) && strcmp(line, "DONE") != 0; count++) {
    if (sscanf(line, "%d,%d,%d", &x, &y, &owner) == 3) place(board, x, y, owner);
  }
  return count;
}

int main(void) {
  Board board = {0};
  char line[MAX_LINE];
  int x, y;
  // Many games may begin within one second, and the time alone would make them all alike.
  srand((unsigned)time(NULL) + (unsigned)clock() + (unsigned)(size_t)&board);
  while (read_line(line) && strcmp(line, "END") != 0) {
    if (sscanf(line, "START %d", &x) == 1) {
      start(&board, x, x);
    } else if (sscanf(line, "RECTSTART %d,%d", &x, &y) == 2) {
      start(&board, x, y);
    } else if (strcmp(line, "RESTART") == 0) {
      start(&board, board.width, board.height);
    } else if (strcmp(line, "BEGIN") == 0) {
      move(&board);
    } else if (sscanf(line, "TURN %d,%d", &x, &y) == 2) {
      place(&board, x, y, THEIRS);
      move(&board);
    } else if (strcmp(line, "BOARD") == 0) {
      read_stones(&board);
      move(&board);
    } else if (sscanf(line, "TAKEBACK %d,%d", &x, &y) == 2) {
      place(&board, x, y, FREE);
      puts("OK");
    } else if (strcmp(line, "SWAP2BOARD") == 0) {  // lay three stones, or else take Black
      puts(read_stones(&board) == 0 ? "2,2 3,3 4,2" : "SWAP");
    } else if (strcmp(line, "ABOUT") == 0) {
      puts("name=\"starter\", version=\"1.0\"");
    } else if (line[0] && strncmp(line, "INFO", 4) != 0) {  // INFO gives limits, and gets no answer
      puts("UNKNOWN command");
    }
    fflush(stdout);  // without this, the manager would wait in vain
  }
  return 0;
}
