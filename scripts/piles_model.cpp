// A close copy of adviser/piles/ for one-pass games with a waste, and far faster. Only tune_piles.py uses
// it, and defines WEIGHTS as their names. Win rates are measured on the adviser itself, never here.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <queue>
#include <random>
#include <unordered_set>
#include <vector>
using namespace std;

enum { BLANK = 60, HIDDEN = 61, WASTE = 12, STOCK = 13, HOME = 14, LATEST = 63, SUIT = 26 };
struct Weights { float WEIGHTS; };
struct Rules { int piles, depth, hidden, forced_fill, runs, whole_runs, builds[4][4]; };
struct Step { int source, target, count; };
struct Pile {
  uint8_t size = 0, cards[63];
  int top() const { return cards[size - 1]; }
  void add(int card) { cards[size] = card, size += size < 62; }
};
struct State {
  Pile piles[WASTE + 1];
  uint8_t homes[4][2] = {}, stock = 0, next = BLANK, home = 0;
};

static Weights w;
static Rules rules;
static int dues[64], unseen[52], unseen_count;
static float nearness[LATEST + 1];

static bool builds(int under, int over) {
  return under < 52 && over < 52 && under / 4 == over / 4 + 1 && rules.builds[under & 3][over & 3];
}
static bool wanted(const State &s, int card) {
  return card < 52 && (s.homes[card & 3][0] == card / 4 || s.homes[card & 3][1] == card / 4);
}
static bool safe(const State &s, int card) {
  for (int suit = 0; suit < 4; suit++) {
    int lag = suit == (card & 3) ? 0 : rules.builds[card & 3][suit] ? 1 : 2;
    if (s.homes[suit][1] < card / 4 - lag && (lag < 2 || rules.hidden)) return false;
  }
  return true;
}

static void set_dues(const State &s) {
  int total = 0;
  for (int suit = 0; suit < 4; suit++) {
    float awaited[2] = {}, longest = unseen_count * w.wait;
    for (int rank = 0; rank < 13; rank++) {
      int card = rank * 4 + suit, missing = unseen[card], count = 0;
      int needs = (rank >= s.homes[suit][0]) + (rank >= s.homes[suit][1]);
      float times[2] = {};
      for (int place = 0; place < 2; place++) {
        if (rank < s.homes[suit][place]) continue;
        times[count++] = rank - s.homes[suit][place] + longest * awaited[place] / (awaited[place] + 1);
        if (int copy = count - needs + missing; copy > 0) awaited[place] += 1.f * copy / (missing + 1 - copy);
      }
      float due = times[0];
      due += (times[max(count - missing - 1, 0)] - due) * w.twin;
      due += (times[max(count - 1, 0)] - due) * w.late / (1 + w.late);
      total += missing * (dues[card] = clamp(int(due * 2 + .5f), 0, int(LATEST)));
    }
  }
  dues[BLANK] = dues[HIDDEN] = total / max(unseen_count, 1);
}

static float price(const uint8_t *cards, int size, bool tableau) {
  if (!size) return 0;
  float cost = 0, beneath = 0, blocking = 0, mound = 0;
  int soonest = dues[cards[0]], last = soonest, known = 0, under = 0, lowest[4] = {13, 13, 13, 13};
  uint64_t times = 0, met = 0;
  if (tableau) cost = w.occupied + w.bottom * nearness[soonest];
  for (int i = 0; i < size; i++) {
    int card = cards[i], due = dues[card];
    cost += beneath + (tableau ? w.card + w.distant * min(due, int(SUIT)) / SUIT : w.waste);
    beneath += nearness[due] * (tableau ? w.dig : w.waste_dig);
    if (due > soonest) {
      blocking += w.block + w.urgent * nearness[soonest] + w.gap * min(due - soonest, int(SUIT)) / SUIT;
      blocking += __builtin_popcountll(times & ((1ull << due) - 1)) * w.pairs + (due > last) * w.descent;
    } else if (due < soonest) blocking += w.slack * min(soonest - due, int(SUIT)) / SUIT, soonest = due;
    else if (i) blocking += w.tie;
    times |= 1ull << due, last = due;
    if (card >= BLANK) {
      if (tableau) cost += i < size - 1 && card == HIDDEN ? w.hidden : 0;
      continue;
    }
    if (!tableau) {
      if (known) cost += w.waste_loose * !builds(card, under);
      if (met >> card & 1) cost += w.waste_twin * (13 - card / 4) / 13;
      met |= 1ull << card;
    } else if (!known) cost += w.footing * (12 - card / 4) / 12;
    else {
      cost += w.tall * known + w.unlinked * (under != card + 4) + w.own * (card / 4 > lowest[card & 3]);
      if (builds(under, card)) cost += mound;
      else cost += w.loose, mound = w.mound;
    }
    lowest[card & 3] = min(lowest[card & 3], card / 4), under = card, known++;
  }
  if (tableau) cost += (w.loose + w.unlinked) * (size - max(known, 1)) + (known ? 0 : w.footing / 2 + w.blank);
  return cost + blocking * (tableau ? 1 : w.waste_block);
}

static State after(const State &before, Step step) {
  State s = before;
  Pile lifted;
  if (step.source == STOCK) lifted.add(s.next), s.stock--, s.next = BLANK;
  else {
    Pile &pile = s.piles[step.source];
    pile.size -= step.count;
    for (int i = 0; i < step.count; i++) lifted.add(pile.cards[pile.size + i]);
    if (pile.size && pile.top() == HIDDEN) pile.cards[pile.size - 1] = BLANK;
  }
  if (int card = lifted.top(); step.target == HOME)
    s.homes[card & 3][s.homes[card & 3][0] != card / 4]++, s.home++;
  else for (int i = 0; i < lifted.size; i++) s.piles[step.target].add(lifted.cards[i]);
  return s;
}

static uint64_t key(const State &s) {
  uint64_t total = s.stock * 977 + s.piles[WASTE].size;
  for (int p = 0; p < rules.piles; p++) {
    uint64_t hash = 1;
    for (int i = 0; i < s.piles[p].size; i++) hash = (hash + s.piles[p].cards[i]) * 0x9E3779B97F4A7C15ull;
    total += (hash ^ hash >> 29) * 0xBF58476D1CE4E5B9ull;
  }
  return total;
}

// Lists the steps, and says whether they are forced fills.
static bool list_steps(const State &s, vector<Step> &steps) {
  int space = -1, spaces = 0;
  for (int p = 0; p < rules.piles; p++) if (!s.piles[p].size) space = p, spaces++;
  steps.clear();
  bool filling = rules.forced_fill && (s.stock || s.piles[WASTE].size);
  if (filling && spaces) {
    if (s.piles[WASTE].size) steps.push_back({WASTE, space, 1});
    if (s.stock) steps.push_back({STOCK, space, 1});
    return true;
  }
  if (rules.forced_fill) spaces = 0;
  for (int source = 0; source <= STOCK; source++) {
    int size = source == STOCK ? s.stock > 0 : s.piles[source].size;
    if (!size) continue;
    const uint8_t *cards = source == STOCK ? &s.next : s.piles[source].cards;
    if (wanted(s, cards[size - 1])) {
      if (safe(s, cards[size - 1]) && !(filling && (source >= WASTE || size == 1)))
        return steps = {{source, HOME, 1}}, false;
      steps.push_back({source, HOME, 1});
    }
    for (int count = 1; cards[size - count] < 52; count++) {
      int card = cards[size - count];
      bool whole = count == size || cards[size - count - 1] == HIDDEN;
      bool lifts = count == 1 || (rules.runs && (whole || !rules.whole_runs));
      int reach = rules.runs ? 0 : 1 << spaces;
      for (int p = 0; p < rules.piles && (lifts || count <= reach); p++)
        if (s.piles[p].size && builds(s.piles[p].top(), card)) steps.push_back({source, p, count});
      if (spaces && (lifts || count <= reach / 2) && (count < size || source >= WASTE))
        steps.push_back({source, space, count});
      if (source >= WASTE || whole || !builds(cards[size - count - 1], card)) break;
    }
  }
  if (s.stock && s.next != BLANK) steps.push_back({STOCK, WASTE, 1});
  return false;
}

static float unwelcome(const State &s) {
  uint64_t fitting = 0;
  int misfits = unseen_count;
  for (int p = 0; p < rules.piles; p++)
    if (int top = s.piles[p].size ? s.piles[p].top() : BLANK; top >= 4 && top < 52)
      for (int suit = 0, card = top / 4 * 4 - 4; suit < 4; suit++, card++)
        if (builds(top, card) && !(fitting >> card & 1)) fitting |= 1ull << card, misfits -= unseen[card];
  return w.unwelcome * misfits / max(unseen_count, 1);
}

struct Node { State state; int parent, revealing; Step step; };
struct Entry {
  float estimate, tolls;
  int parent;
  Step step;
  bool operator<(const Entry &other) const { return estimate > other.estimate; }
};

static vector<Step> look_ahead(const State &start, const unordered_set<uint64_t> &visited) {
  static vector<Node> nodes;
  static vector<array<float, WASTE + 1>> priced;
  static vector<Step> steps;
  static vector<uint64_t> seen;
  nodes.clear(), priced.clear(), seen.clear(), set_dues(start);
  priority_queue<Entry> queue;
  queue.push({0, 0, -1, {}});
  float best = INFINITY, opening = 0;
  const Pile waste = start.stock ? after(start, {STOCK, WASTE, 1}).piles[WASTE] : Pile();
  const float with_draw = price(waste.cards, waste.size, false);
  int best_node = -1, drawn = 0;
  size_t effort = start.stock ? w.effort + w.growth * (104 - start.stock) : w.last_effort;
  while (!queue.empty() && (nodes.size() < effort || (start.stock && best_node < 0))) {
    auto [_, tolls, parent, step] = queue.top();
    queue.pop();
    State s = parent < 0 ? start : after(nodes[parent].state, step);
    uint64_t hash = key(s);
    if (find(seen.begin(), seen.end(), hash) != seen.end()) continue;
    int here = nodes.size(), revealing = parent < 0 ? 0 : nodes[parent].revealing, spaces = 0;
    bool blank = s.stock && s.next == BLANK;
    float *prices = priced.emplace_back().data(), cost = tolls + s.stock * w.stock;
    for (int p = 0; p <= WASTE; p++) {
      const Pile &pile = s.piles[p];
      bool moved = !here || p == step.source || p == step.target;
      cost += prices[p] = moved ? price(pile.cards, pile.size, p < WASTE) : priced[parent][p];
      spaces += p < rules.piles && !pile.size, blank |= pile.size && pile.top() == BLANK;
    }
    cost += spaces == 0 ? w.cramped : spaces == 1 ? w.last_space : 0;
    if (!revealing && blank) revealing = here;
    seen.push_back(hash), nodes.push_back({s, parent, revealing, step});
    if (s.home == 104) { best_node = here, drawn = 0; break; }
    if (!here) opening = cost;
    if (!list_steps(s, steps) && here && cost < best) {
      bool counts = start.stock ? s.stock < start.stock : revealing || (cost < opening && !visited.count(hash));
      if (float total = cost + (start.stock ? unwelcome(s) : 0); counts && total < best)
        best = total, best_node = revealing ? revealing : here, drawn = 0;
    } else if (!here && start.stock && steps.size() == 1) return steps;
    float more = w.move + (revealing ? 0 : w.haste);
    Step lift = {-1};
    float bare = 0;
    for (Step next : steps) {
      if (here && next.source == step.target && next.count == step.count) continue;
      const Pile &from = s.piles[min(next.source, int(WASTE))];
      if (next.source == STOCK) bare = -w.stock;
      else if (next.source != lift.source || next.count != lift.count)
        bare = price(from.cards, from.size - next.count, next.source < WASTE) - prices[next.source];
      float estimate = cost + more + bare;
      lift = next;
      if (next.target != HOME) {
        Pile onto = s.piles[next.target];
        for (int i = next.count; i; i--) onto.add(next.source == STOCK ? s.next : from.cards[from.size - i]);
        bool priced_before = next.target == WASTE && onto.size == start.piles[WASTE].size + 1;
        estimate += (priced_before ? with_draw : price(onto.cards, onto.size, next.target < WASTE));
        estimate -= prices[next.target];
      }
      if (next.target != WASTE) {
        if (estimate < opening + w.margin || !start.stock || best_node < 0)
          queue.push({estimate, tolls + more, here, next});
      } else if (estimate < best && (estimate += unwelcome(s)) < best)
        best = estimate, best_node = revealing ? revealing : here, drawn = !revealing;
    }
  }
  vector<Step> line(drawn, {STOCK, WASTE, 1});
  for (int node = best_node; node > 0; node = nodes[node].parent) line.push_back(nodes[node].step);
  return {line.rbegin(), line.rend()};
}

// How well one deal goes: 1 for a win, else a little for the cards home, less a little for a long waste.
extern "C" float play(const Rules *game, const Weights *weights, int seed) {
  rules = *game, w = *weights;
  for (int due = 0; due <= LATEST; due++) nearness[due] = 1 / (1 + due / 2.f / w.horizon);
  vector<int> pack(104);
  for (int i = 0; i < 104; i++) pack[i] = i % 52, unseen[i % 52] = 2;
  shuffle(pack.begin(), pack.end(), mt19937(seed));
  auto turn_up = [&] { return unseen[pack[--unseen_count]]--, pack[unseen_count]; };
  State s;
  unseen_count = 104, s.stock = 104 - rules.piles * rules.depth;
  for (int p = 0; p < rules.piles; p++)
    for (int i = 1; i <= rules.depth; i++) s.piles[p].add(rules.hidden && i < rules.depth ? HIDDEN : turn_up());
  // The stock and each hidden card keep their own places in the pack, so that rival weights meet one deal.
  const vector<int> order(pack.rend() - unseen_count, pack.rend());
  auto reveal = [&](int place) { return unseen_count--, unseen[order[place]]--, order[place]; };
  unordered_set<uint64_t> visited;
  int longest = 0;
  while (s.home < 104) {
    if (s.stock && s.next == BLANK) s.next = reveal(order.size() - s.stock);
    for (int p = 0; p < rules.piles; p++)
      if (Pile &pile = s.piles[p]; pile.size && pile.top() == BLANK)
        pile.cards[pile.size - 1] = reveal(p * (rules.depth - 1) + pile.size - 1);
    visited.insert(key(s)), longest = max(longest, int(s.piles[WASTE].size));
    vector<Step> line = look_ahead(s, visited);
    if (line.empty() || visited.size() > 300) break;
    for (Step step : line) s = after(s, step);
  }
  return (s.home == 104 ? 1 : s.home / 400.f) - longest / 100.f;
}
