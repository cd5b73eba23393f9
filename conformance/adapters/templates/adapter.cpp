// It needs nlohmann/json. Run it with: c++ -O2 adapter.cpp -o adapter && shinpan certify -- ./adapter

#include <iostream>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <vector>

using Moves = std::vector<std::string>;

// Set up `sfen`, play `moves`, and return every legal move in USI notation.
Moves legal_moves(const std::string& sfen, const Moves& moves) {
  throw std::runtime_error("call your engine here, with " + sfen + " and " + std::to_string(moves.size()) + " moves");
}

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    const auto request = nlohmann::json::parse(line);
    nlohmann::json reply = {{"id", request["id"]}};
    try {
      if (request["op"] == "hello") {
        reply.update({{"name", "my-engine"}, {"version", "1.0"}, {"variants", Moves{"shogi"}}, {"ops", Moves{"moves"}}});
      } else {
        reply["moves"] = legal_moves(request["position"].get<std::string>(), request.value("moves", Moves{}));
      }
    } catch (const std::exception& error) {
      reply["error"] = error.what();
    }
    std::cout << reply.dump() << std::endl;
  }
}
