#include <vector>

namespace __lib {
/// What map and set share: a linked list of items in order, so that they never move, and an array to search it by.
template <class Key, class Item, class Less> class sorted {
    struct Node {
        Item item;
        Node *next;
    };
    std::vector<Node *> nodes;

    static const Key &key_of(const Item &item) {
        if constexpr (__is_same(Key, Item)) return item;
        else return item.first;
    }
    size_t rank(const Key &key) const {
        size_t low = 0, high = nodes.size();
        while (low < high) {
            size_t middle = (low + high) / 2;
            if (Less()(key_of(nodes[middle]->item), key)) low = middle + 1;
            else high = middle;
        }
        return low;
    }
    Node *node(size_t place) const { return place < nodes.size() ? nodes[place] : nullptr; }
    bool holds(size_t place, const Key &key) const { return node(place) && !Less()(key, key_of(nodes[place]->item)); }

public:
    typedef Key key_type;
    typedef Item value_type;
    struct iterator {
        Node *at;
        Item &operator*() const { return at->item; }
        Item *operator->() const { return &at->item; }
        iterator &operator++() { at = at->next; return *this; }
        iterator operator++(int) { return {std::exchange(at, at->next)}; }
        bool operator==(iterator other) const { return at == other.at; }
        bool operator!=(iterator other) const { return at != other.at; }
    };
    typedef iterator const_iterator;

    sorted() {}
    sorted(const sorted &other) { insert(other.begin(), other.end()); }
    ~sorted() { clear(); }
    sorted &operator=(sorted other) { nodes.swap(other.nodes); return *this; }

    size_t size() const { return nodes.size(); }
    bool empty() const { return nodes.empty(); }
    iterator begin() const { return {node(0)}; }
    iterator end() const { return {nullptr}; }
    iterator lower_bound(const Key &key) const { return {node(rank(key))}; }
    iterator find(const Key &key) const {
        size_t place = rank(key);
        return {holds(place, key) ? nodes[place] : nullptr};
    }
    size_t count(const Key &key) const { return holds(rank(key), key); }
    void reserve(size_t size) { nodes.reserve(size); }

    std::pair<iterator, bool> insert(const Item &item) {
        size_t place = rank(key_of(item));
        bool is_new = !holds(place, key_of(item));
        if (is_new) {
            Node *added = new Node{item, node(place)};
            nodes.push_back(added);
            memmove(nodes.data() + place + 1, nodes.data() + place, (size() - 1 - place) * sizeof added);
            nodes[place] = added;
            if (place) nodes[place - 1]->next = added;
        }
        return std::pair<iterator, bool>(iterator{nodes[place]}, is_new);
    }
    template <class In> void insert(In first, In last) {
        for (; first != last; ++first) insert(*first);
    }
    template <class... Arguments> std::pair<iterator, bool> emplace(Arguments... arguments) { return insert(Item(arguments...)); }
    size_t erase(const Key &key) {
        size_t place = rank(key);
        if (!holds(place, key)) return 0;
        if (place) nodes[place - 1]->next = node(place + 1);
        delete nodes[place];
        memmove(nodes.data() + place, nodes.data() + place + 1, (size() - 1 - place) * sizeof(Node *));
        nodes.pop_back();
        return 1;
    }
    iterator erase(iterator doomed) {
        Node *next = doomed.at->next;
        erase(key_of(*doomed));
        return {next};
    }
    void clear() {
        for (Node *each : nodes) delete each;
        nodes.clear();
    }
};
}
